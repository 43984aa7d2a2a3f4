from tests.sfrp.ring import duel


def test_it_needs_noise_clusters():
    duel(ash={"Burst": "High [Cluster Burst]"}).refuses("attack Burst", "needs Noise Clusters")
